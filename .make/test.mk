# Tests, static checks, benchmarks and fuzzing.
SANITIZE := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
FUZZ_SECONDS ?= 600

names = $(patsubst tests/%.c,%,$(wildcard $(1)))
TESTS := $(call names,tests/*/test_*.c)
# The slowest start first, so that none is left to finish alone on one core.
SLOWEST := $(filter unit/test_guide_% e2e/test_lesson_course,$(TESTS))
BENCHMARKS := $(call names,tests/bench/bench_*.c)
FUZZERS := $(patsubst fuzz/fuzz_%,%,$(call names,tests/fuzz/fuzz_*.c))
C_FILES := $(SOURCES) $(wildcard tests/*/*.c)

.PHONY: test test-plain test-sanitized soundness bench fuzz lint formatted

test: | $(call wanted,deps) ## run the tests, and again under ASan and UBSan
	@$(DEPS) check $(NEEDS) cmocka
	@$(MAKE) -s $(IN_PARALLEL) -Otarget test-plain
	@$(MAKE) -s $(IN_PARALLEL) -Otarget test-sanitized

test-plain: $(SLOWEST:%=run/%) $(TESTS:%=run/%)

# Recording a whole stack at each malloc would take a tenth of the time.
test-sanitized: export ASAN_OPTIONS ?= exitcode=99:malloc_context_size=4:quarantine_size_mb=64
test-sanitized:
	@$(MAKE) -s BUILD=$(BUILD)/sanitized CFLAGS='$(SANITIZE)' test-plain

# One test program: make run/unit/test_text
run/%: $(BUILD)/tests/% $(BUILD)/oddly
	@ODDLY_BINARY=$(BUILD)/oddly BASELINE_BINARY=$(BUILD)/baseline $< </dev/null

$(BUILD)/libsupport.a: $(call objects,tests/support/*.c)

$(BUILD)/tests/%: $(BUILD)/tests/%.o $(BUILD)/libsupport.a $(BUILD)/liboddly.a
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -lcmocka -o $@

soundness: | $(call wanted,deps) ## the soundness tests, a hundred times as long
	@SOUNDNESS_ROUNDS_FACTOR=100 $(MAKE) -s $(IN_PARALLEL) -Otarget \
		$(addprefix run/,$(filter soundness/%,$(TESTS)))

# Built as its own first lines say, and run one at a time so that nothing competes for a core.
BASELINES := $(BUILD)/baseline $(BUILD)/baseline_boards
$(BASELINES): $(BUILD)/%: tests/bench/%.c
	@$(CC) -O2 $< -o $@

bench: all ## measure against the peers
	@$(MAKE) -s $(IN_PARALLEL) $(BASELINES) $(BENCHMARKS:%=$(BUILD)/tests/%)
	@$(MAKE) -s -j1 $(BENCHMARKS:%=run/%)
	@$(MAKE) -s bench-web

fuzz: | $(call wanted,deps) ## fuzz each parser for FUZZ_SECONDS
	@$(DEPS) check clang libfuzzer
	@$(MAKE) -s $(IN_PARALLEL) -k CC=clang BUILD=$(BUILD)/fuzz \
		CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link' $(FUZZERS:%=fuzz/%)

$(BUILD)/fuzz_%: $(BUILD)/tests/fuzz/fuzz_%.o $(BUILD)/liboddly.a
	@$(CC) $(CFLAGS) -fsanitize=fuzzer $(LDFLAGS) $^ $(LDLIBS) -o $@

fuzz/%: $(BUILD)/fuzz_%
	@sh tests/fuzz/run $< $* $(FUZZ_SECONDS)

lint: | $(call wanted,deps) ## clang-format, clang's warnings and clang-tidy
	@$(MAKE) -s $(IN_PARALLEL) -k -Otarget formatted $(C_FILES:%=tidy/%)

formatted:
	@clang-format --dry-run --Werror $(C_FILES) $(wildcard src/web/*.c src/*/*.h src/*/*/*.h tests/*/*.h)

# clang-tidy reports clang's own warnings too. The baseline is a peer's code, built without ours.
tidy/%:
	@clang-tidy --quiet $* -- $(LANGUAGE) $(CPPFLAGS) \
		$(if $(filter tests/bench/baseline%,$*),,$(WARNINGS)) -fno-caret-diagnostics
