import pytest

pytest.register_assert_rewrite("tests.support", "tests.browser.audit", "tests.sharing.support")
