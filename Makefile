# `make deps run` and `make deps test` are all that most people need. `make help` lists the rest.
VERSION := 1.0.0
BUILD ?= build
CFLAGS ?= -O2 -g

WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wformat=2 -Wvla -Wundef
LIBRARIES := readline yaml-0.1 gmp libutf8proc
LANGUAGE := -std=c17 -D_XOPEN_SOURCE=700 -D_DEFAULT_SOURCE -DODDLY_VERSION='"$(VERSION)"' \
	-Isrc -Itests $(patsubst -I%,-isystem %,$(shell pkg-config --cflags-only-I $(LIBRARIES) 2>/dev/null))
LDLIBS := $(shell pkg-config --libs $(LIBRARIES) 2>/dev/null) -lm -pthread
SANITIZE := -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer

objects = $(patsubst %.c,$(BUILD)/%.o,$(1))
programs = $(patsubst %.c,$(BUILD)/%,$(1))

SOURCES := $(wildcard src/*/*.c)
ENGINE := $(call objects,$(filter-out src/cli/%,$(SOURCES)))
SUPPORT := $(call objects,$(wildcard tests/support/*.c))
TESTS := $(call programs,$(wildcard tests/*/test_*.c))

$(BUILD)/oddly: $(call objects,$(wildcard src/cli/*.c)) $(BUILD)/liboddly.a
	$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -o $@

$(BUILD)/liboddly.a: $(ENGINE)
$(BUILD)/libsupport.a: $(SUPPORT)
$(BUILD)/%.a:
	@rm -f $@
	@$(AR) rcs $@ $^

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	@echo "  compile $<"
	@$(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c $< -o $@

$(BUILD)/tests/%: $(BUILD)/tests/%.o $(BUILD)/libsupport.a $(BUILD)/liboddly.a
	@$(CC) $(CFLAGS) $(LDFLAGS) $^ $(LDLIBS) -lcmocka -lutil -o $@

# One test program: make run/unit/test_text
run/%: $(BUILD)/tests/% $(BUILD)/oddly
	@ODDLY_BINARY=$(BUILD)/oddly $<

test-plain: $(TESTS:$(BUILD)/tests/%=run/%)

-include $(wildcard tests/*/*.mk)
-include $(wildcard $(BUILD)/src/*/*.d $(BUILD)/tests/*/*.d)
.SECONDARY:
