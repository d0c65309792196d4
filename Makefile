PYTHON ?= $(shell command -v python$(file <.python-version) || echo python3)
BIN := .venv/bin
TRAIN_BIN := .venv-train/bin
RIVALS_BIN := .venv-rivals/bin

QT_PACKAGES := libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libxcb-cursor0 \
	libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0 libxcb-shape0 \
	libxcb-xkb1 libxkbcommon-x11-0 libxkbcommon0
# For names in any script, on the screen and in letters.
FONT_PACKAGES := fonts-noto-core fonts-wqy-microhei
TEST_PACKAGES := cups-ipp-utils dbus-daemon dicom3tools minisign orthanc orthanc-dicomweb \
	poppler-utils shellcheck strace

.PHONY: demo test check test-train test-pi test-boot screens table1 speed wheel bundle image

demo: .venv/ready
	$(BIN)/dermakiosk demo

test: check
	$(BIN)/pytest --ignore=tests/training --numprocesses=2 --dist=loadfile

check: .venv/ready
	scripts/system-packages.sh $(TEST_PACKAGES)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	shellcheck .ci/run $(wildcard scripts/*.sh firmware_scripts/*.sh \
		firmware_scripts/files/opt/dermakiosk/* firmware_scripts/files/usr/local/bin/*)

test-train: .venv-train/ready
	$(TRAIN_BIN)/pytest tests/training

test-pi test-boot bundle: .venv/ready
	firmware_scripts/$@.sh

image: .venv/ready
	firmware_scripts/image.sh $(KEY) $(OPTIONS)

screens: .venv/ready
	$(BIN)/python -m scripts.render_screens build/screens

table1: .venv-rivals/ready
	$(RIVALS_BIN)/python -m benchmarks.table1 all --data $(DATA) $(OPTIONS)

speed: .venv/ready .venv-train/ready
	for each in features kiosk records thermal spots_speed; do \
		$(BIN)/python -m benchmarks.$$each || exit; done
	$(TRAIN_BIN)/python -m benchmarks.features --groups breast

wheel: .venv/ready
	$(BIN)/pip wheel --no-deps --wheel-dir dist .

.venv/ready: EXTRAS := dev
.venv-train/ready: EXTRAS := dev,train
.venv-rivals/ready: EXTRAS := train,rivals
.venv/ready .venv-train/ready .venv-rivals/ready: pyproject.toml
	scripts/system-packages.sh python3-venv $(QT_PACKAGES) $(FONT_PACKAGES)
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install --quiet --editable '.[$(EXTRAS)]'
	touch $@
