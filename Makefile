# `make deps run` and `make deps test` are all that most people need. `make help` lists the rest.
VERSION := 2.0.0
BUILD ?= build
CFLAGS ?= -O2 -g
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wformat=2 -Wvla -Wundef $(WERROR)
LANGUAGE := -std=c17 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE \
	-D_FILE_OFFSET_BITS=64 -DODDLY_VERSION='"$(VERSION)"' -Isrc -Itests
LDLIBS := -lyaml -lgmp -lutf8proc -ldl -lm -pthread
SOURCES := $(filter-out src/web/%,$(wildcard src/*/*.c src/*/*/*.c))
NEEDS := compiler readline libyaml gmp utf8proc qrencode microhttpd

objects = $(patsubst %.c,$(BUILD)/%.o,$(wildcard $(1)))
wanted = $(filter $(1),$(MAKECMDGOALS))
# Uses every core, unless the caller has chosen a number of jobs.
IN_PARALLEL = --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS))
DEPS = CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' LDFLAGS='$(LDFLAGS)' sh .make/deps

.PHONY: all run deps clean help
.SECONDARY:
.DELETE_ON_ERROR:

all: | $(call wanted,deps) ## build build/oddly
	@$(MAKE) -s $(IN_PARALLEL) $(BUILD)/oddly

run: all ## build, and open the prompt
	@$(BUILD)/oddly

deps: ## install what is missing, for the other targets named too
	@$(DEPS) install $(NEEDS) cmocka $(if $(call wanted,soundness bench),z3) \
		$(if $(call wanted,bench),cvc5) $(if $(call wanted,fuzz lint),clang) \
		$(if $(call wanted,fuzz),libfuzzer) $(if $(call wanted,lint),clang-format clang-tidy) \
		$(if $(call wanted,deb check-packages),dpkg-shlibdeps) \
		$(if $(call wanted,check-packages),lintian mandoc) \
		$(if $(call wanted,web lint-web test-web bench bench-web),$(WEB_NEEDS)) \
		$(if $(call wanted,test-web bench bench-web),chromium) $(if $(call wanted,test-web),firefox)

clean: ## remove build/
	rm -rf $(BUILD)

help:
	@sed -n 's/^\([a-z-]*\):.*## /\1\t/p' Makefile .make/*.mk | expand -t 12

$(BUILD)/oddly: $(call objects,src/terminal/*.c) $(BUILD)/liboddly.a
	@echo "  link    $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@

$(BUILD)/liboddly.a: $(filter-out $(BUILD)/src/terminal/%,$(call objects,$(SOURCES)))
$(BUILD)/%.a:
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/libraries-found:
	@$(DEPS) check $(NEEDS)
	@mkdir -p $(@D) && touch $@

$(BUILD)/%.o: %.c | $(BUILD)/libraries-found
	@mkdir -p $(@D)
	@echo "  compile $<"
	@$(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

include .make/test.mk .make/web.mk .make/package.mk
-include $(wildcard $(SOURCES:%.c=$(BUILD)/%.d) $(BUILD)/tests/*/*.d)
