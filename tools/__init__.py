"""Benchmarks and other scripts. Run each as `python -m tools.NAME`."""
