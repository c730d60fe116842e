WITH := scripts/with-tools
PORT ?= 8080

.PHONY: serve dist cli release icons test check lint unit journeys test-firefox test-webkit test-wiki test-release bench fuzz
.NOTPARALLEL:

serve:
	FARLOOK_DRAFT=1 $(WITH) web trunk serve --port $(PORT) --dist target/serve

dist:
	$(WITH) web trunk build
	$(WITH) rust cargo xtask compress dist

cli:
	$(WITH) rust cargo build --locked --release --package farlook-cli

release: dist cli
	$(WITH) rust scripts/pack-release

icons:
	$(WITH) browser node scripts/draw-icons.js

test: lint unit journeys

check:
	$(WITH) rust cargo test --locked --package farlook-engine --package farlook-sim

lint:
	$(WITH) web,lint cargo fmt --all --check
	$(WITH) web,lint cargo clippy --locked --workspace --all-targets -- -D warnings
	$(WITH) node npx eslint --max-warnings 0
	$(WITH) node npx tsc

unit:
	$(WITH) rust cargo test --locked --workspace

journeys: dist cli
	$(WITH) rust,browser npx playwright test --config tests/playwright.config.js --project journeys

test-firefox: dist
	$(WITH) firefox npx playwright test --config tests/playwright.config.js --project firefox

test-webkit: dist
	$(WITH) webkit npx playwright test --config tests/playwright.config.js --project webkit

test-wiki: dist cli
	$(WITH) browser,wiki npx playwright test --config tests/playwright.config.js --project wiki

test-release: release
	$(WITH) rust,browser npx playwright test --config tests/playwright.config.js --project release

bench: dist cli
	$(WITH) browser,valgrind node tests/bench/run.js $(ONLY)

fuzz:
	$(WITH) rust scripts/fuzz $(or $(FOR),180) $(ONLY)
