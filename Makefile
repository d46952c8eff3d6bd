PYTHON ?= python3
BIN := .venv/bin
# An editable install is not compiled, which would slow the first start.
COMPILE := $(BIN)/python -m compileall -q console rules saves

.PHONY: run test lint bench crash-test docs

run: .venv/.installed
	@$(BIN)/engineroom

test: .venv/.installed-dev
	$(BIN)/pytest -q -n auto --dist worksteal

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.installed-dev
	@$(COMPILE)
	$(BIN)/python -m tests.benchmarks

crash-test: .venv/.installed-dev
	KILLS=1000 $(BIN)/pytest -q -s tests/saves/storage/test_kills.py

docs: .venv/.installed-dev
	$(BIN)/python -m tests.docs.generate

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo 'Engine Room needs Python 3.11 or later. Name yours, as in: make run PYTHON=python3.12'; exit 1; }
	@$(PYTHON) -c 'import venv, ensurepip' 2>/dev/null || \
		{ echo "Python's venv module is missing. On Debian or Ubuntu: sudo apt install python3-venv"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e .
	@$(COMPILE)
	@touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q -e '.[dev]'
	@$(COMPILE)
	@touch $@ .venv/.installed
