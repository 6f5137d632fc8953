# The page: the core as WebAssembly, and the course, in one HTML file.
# Several checkouts can share one WEB_LIBRARIES. Without apt, set WEB_SOURCES to a folder that holds
# the unpacked sources, as gmp, libyaml and utf8proc.
WEB_LIBRARIES ?= $(BUILD)/web/libraries
WEB_SOURCES ?= $(WEB_LIBRARIES)/sources
WEB_CC ?= clang --target=wasm32-wasi
WEB_AR ?= llvm-ar
WEB_NEEDS := compiler clang wasm-ld llvm-ar wasi-libc wasm-runtime dpkg-source node npm

WEB := $(BUILD)/web
PAGE := $(BUILD)/oddly.html
WEB_C := $(filter-out src/posix/% src/server/% src/terminal/%,$(SOURCES)) $(wildcard src/web/*.c)
WEB_SCRIPTS := $(shell find src/web -name node_modules -prune -o -type f -print)
COURSE := $(shell find lessons)
NODE_MODULES := src/web/node_modules/.package-lock.json
NODE_BIN := src/web/node_modules/.bin
# Small counts pass from uint64_t to size_t all over. WEB_CFLAGS=-Wshorten-64-to-32 lists where.
WEB_FEATURES := -msign-ext -Wno-shorten-64-to-32
# Claims near the nesting limit need a deep stack, and with the stack first an overflow traps.
WEB_LDFLAGS := -mexec-model=reactor -Wl,--strip-all,--stack-first,-z,stack-size=8388608 \
	-Wl,--max-memory=402653184

.PHONY: web lint-web test-web bench-web

web: | $(call wanted,deps) ## build build/oddly.html, the whole tutor as one page
	@$(DEPS) check $(WEB_NEEDS)
	@$(MAKE) -s $(IN_PARALLEL) $(PAGE)

$(WEB_SOURCES)/utf8proc/utf8proc.c:
	@echo "  fetch   the sources of GMP, libyaml and utf8proc"
	@sh .make/fetch-sources $(WEB_SOURCES) gmp libyaml utf8proc

$(WEB_LIBRARIES)/libraries.a: | $(WEB_SOURCES)/utf8proc/utf8proc.c
	@echo "  compile GMP, libyaml and utf8proc, which takes a few minutes"
	@CC='$(WEB_CC)' AR='$(WEB_AR)' JOBS=$(JOBS) sh .make/web-libraries $(WEB_SOURCES) $(@D)

# The inner loops are built for speed, and the rest for size.
WEB_SPEED := -Os
$(addprefix $(WEB)/src/,base/% trusted/kernel/% logic/prover/% web/%): WEB_SPEED := -O2 -flto
$(addprefix $(WEB)/src/,logic/values/% game/search/%): WEB_SPEED := -O2

$(WEB)/%.o: %.c | $(WEB_LIBRARIES)/libraries.a
	@mkdir -p $(@D)
	@echo "  compile $< for the page"
	@$(WEB_CC) $(LANGUAGE) $(WARNINGS) -isystem $(WEB_LIBRARIES)/include $(WEB_FEATURES) \
		$(WEB_SPEED) $(WEB_CFLAGS) -MMD -MP -c $< -o $@

$(WEB)/core.wasm: $(WEB_C:%.c=$(WEB)/%.o) $(WEB_LIBRARIES)/libraries.a
	@echo "  link    $@"
	@$(WEB_CC) -O2 $(WEB_LDFLAGS) $^ -lwasi-emulated-signal -o $@

$(NODE_MODULES): src/web/package-lock.json
	@echo "  install the packages of src/web/package-lock.json"
	@cd src/web && npm ci --ignore-scripts --no-audit --no-fund --loglevel=error >/dev/null
	@touch $@

FOR_NODE = @$(NODE_BIN)/esbuild $< --bundle --platform=node --format=esm --log-level=warning --outfile=$@

$(WEB)/page.mjs: src/web/tools/page.ts $(NODE_MODULES)
	$(FOR_NODE)

$(PAGE): $(WEB)/page.mjs $(WEB)/core.wasm $(WEB_SCRIPTS) $(COURSE)
	@echo "  bundle  $@"
	@node $< $(WEB)/core.wasm $@

lint-web: $(NODE_MODULES) ## tsc, eslint and prettier
	@cd src/web && npx tsc && npx tsc -p tools && npx eslint --max-warnings 0
	@cd src/web && npx prettier --config package.json --log-level warn --check . ../../tests/web

$(WEB)/core.mjs: src/web/platform/core.ts $(WEB_SCRIPTS) $(NODE_MODULES)
	$(FOR_NODE)

$(WEB)/harness.html: $(WEB)/page.mjs $(WEB)/core.wasm $(WEB_SCRIPTS) tests/web/harness.js $(COURSE)
	@node $< $(WEB)/core.wasm $@ tests/web/harness.js

WEB_TESTED := $(PAGE) $(WEB)/harness.html $(WEB)/core.mjs $(BUILD)/oddly $(BUILD)/tests/web/model

# The slowest file starts first.
test-web: | $(call wanted,deps) ## lint the page, and test it in Chromium and Firefox
	@$(DEPS) check $(NEEDS) cmocka $(WEB_NEEDS) chromium firefox
	@$(MAKE) -s $(IN_PARALLEL) $(WEB_TESTED)
	@$(MAKE) -s $(IN_PARALLEL) -Otarget run-web/screens lint-web \
		$(patsubst tests/web/%.test.mjs,run-web/%,$(wildcard tests/web/*.test.mjs))

bench-web: | $(call wanted,deps) ## measure the page
	@$(DEPS) check $(NEEDS) cmocka $(WEB_NEEDS) chromium
	@$(MAKE) -s $(IN_PARALLEL) $(WEB_TESTED)
	@ODDLY_BUILD=$(BUILD) node tests/web/bench.mjs

# One file of tests: make run-web/platform
run-web/%: $(WEB_TESTED)
	@ODDLY_BUILD=$(BUILD) node --test-reporter=spec tests/web/$*.test.mjs

-include $(wildcard $(WEB_C:%.c=$(WEB)/%.d))
