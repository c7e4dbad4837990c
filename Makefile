PYTHON ?= python3
BIN := .venv/bin
FOLDERS := engine storage server client_web
FAST_TESTS := tests/engine tests/storage tests/server -m 'not slow' --ignore tests/engine/strategy --ignore tests/server/cli
LOWEST_TESTS := tests/released tests/storage/test_store.py tests/storage/test_formats.py tests/storage/ledger/test_calendar.py \
	tests/storage/spreadsheets/test_files.py tests/server/api/test_refusals.py tests/server/net tests/server/cli/test_serve.py

.PHONY: run share client client-check test test-fast test-lowest lint format wire-types

run: .venv/.run
	$(BIN)/twinboard serve $(ARGS)

share: .venv/.run
	$(BIN)/twinboard serve --share $(ARGS)

# The bundle in client_web/dist is committed, so that players and hosts need no Node.
client: .venv/.dev node_modules
	$(BIN)/python -m tools.build_client

client-check: .venv/.dev node_modules
	$(BIN)/python -m tools.build_client --check

# Tests often wait for a process or a browser, so three at once keep two cores busy.
test: .venv/.dev
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

test-fast: .venv/.dev
	$(BIN)/pytest -n 2 -q $(FAST_TESTS) $(ARGS)

# The tests that between them use every dependency, with each at the lowest version that is allowed.
test-lowest: build/lowest/.dev
	build/lowest/bin/pytest -n 2 $(LOWEST_TESTS) $(ARGS)

lint: .venv/.dev node_modules build/typing/twinboard
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy -p twinboard -p tools
	PYTHONPATH=build/typing $(BIN)/lint-imports
	npx biome ci --error-on-warnings
	npx tsc
	npx tsc --project tsconfig.worker.json
	@# Biome does not read JSDoc, so this is what keeps `any` out of it.
	! grep -rnE '@[a-z]+ .*[{<>,|:(] ?(any|\*) ?[][}>,|)]' client_web --include='*.js' --exclude-dir=dist
	npx eslint client_web
	node tools/bundle_client.js build/client
	npx stylelint build/client/index.html build/client/css/later.css

format: .venv/.dev node_modules
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .
	npx biome check --write

wire-types: .venv/.dev
	$(BIN)/python -m tools.wire_types

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	touch $@

.venv/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	touch $@ .venv/.run

build/lowest/.dev: pyproject.toml
	$(PYTHON) -m venv --clear build/lowest
	$(PYTHON) tools/lowest_versions.py > build/lowest/constraints.txt
	build/lowest/bin/pip install --quiet --disable-pip-version-check --constraint build/lowest/constraints.txt \
		--editable '.[postgres]' hypothesis psutil pytest pytest-asyncio pytest-xdist
	touch $@

node_modules: package.json
	npm install --no-audit --no-fund
	touch $@

# Mypy and import-linter do not follow setuptools' folder mapping, so they read the package through links.
build/typing/twinboard:
	mkdir -p $@
	for folder in $(FOLDERS); do ln -s ../../../$$folder $@/$$folder; done
