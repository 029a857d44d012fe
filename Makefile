# Each target installs what it needs into .venv first.
PYTHON ?= python3
BIN := .venv/bin
VENV ?= $(PYTHON) -m venv
INSTALL ?= $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run demo test lint schemas compat fuzz bench soak foundry vendor

run: .venv/installed
	$(BIN)/movekeeper serve

demo: .venv/installed
	$(BIN)/movekeeper demo

test: .venv/installed-dev
	$(BIN)/pytest -n 3 --dist loadgroup --no-loadscope-reorder

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

schemas: .venv/installed
	$(BIN)/python scripts/generate.py

compat: .venv/installed-dev
	$(BIN)/python -m scripts.compat $(BASE)

fuzz: .venv/installed-dev
	MOVEKEEPER_TEST_FUZZ_SECONDS=600 $(BIN)/pytest -s tests/system/test_fuzzing.py

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks.speed

soak: .venv/installed-dev
	$(BIN)/python -m tests.soak

foundry: .venv/installed
	$(BIN)/python clients/foundry/build.py

vendor:
	sh scripts/vendor.sh

.venv/installed: pyproject.toml requirements.txt
	$(VENV) .venv
	$(INSTALL) --requirement requirements.txt --editable .
	touch $@

.venv/installed-dev: .venv/installed requirements-dev.txt
	$(INSTALL) --requirement requirements-dev.txt
	touch $@
