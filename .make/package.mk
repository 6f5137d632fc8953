# Installing and packaging. The program finds share/oddly from its own folder, so an installed
# tree can be moved as a whole.
PREFIX ?= /usr/local
# Whoever publishes a package gives their own name and address.
MAINTAINER ?= The oddly project <oddly@example.org>

ROOT = $(DESTDIR)$(PREFIX)
RELEASE := oddly-$(VERSION)
DEB_ROOT := $(BUILD)/deb/debian/oddly

.PHONY: install uninstall dist deb check-packages macos

install: all | $(call wanted,web) ## install under PREFIX (/usr/local), inside DESTDIR if it is set
	install -d "$(ROOT)/bin" "$(ROOT)/share/oddly" "$(ROOT)/share/doc/oddly" \
		"$(ROOT)/share/man/man1" "$(ROOT)/share/bash-completion/completions"
	install -m 755 $(BUILD)/oddly "$(ROOT)/bin/oddly"
	cp -R lessons "$(ROOT)/share/oddly/"
	if [ -f $(PAGE) ]; then cp $(PAGE) "$(ROOT)/share/oddly/"; fi
	cp -R docs README.md "$(ROOT)/share/doc/oddly/"
	chmod -R u=rwX,go=rX "$(ROOT)/share/oddly" "$(ROOT)/share/doc/oddly"
	$(BUILD)/oddly help --man >"$(ROOT)/share/man/man1/oddly.1"
	chmod 644 "$(ROOT)/share/man/man1/oddly.1"
	install -m 644 src/terminal/oddly.bash "$(ROOT)/share/bash-completion/completions/oddly"

uninstall: ## remove what install put there; progress is kept
	rm -f "$(ROOT)/bin/oddly" "$(ROOT)/share/man/man1/oddly.1" \
		"$(ROOT)/share/bash-completion/completions/oddly"
	rm -rf "$(ROOT)/share/oddly" "$(ROOT)/share/doc/oddly"

dist: | $(call wanted,web) ## a source archive, in build/
	rm -rf $(BUILD)/$(RELEASE)
	mkdir -p $(BUILD)/$(RELEASE)
	tar -cf - --exclude=node_modules src lessons tests docs Makefile README.md .make .ci \
		.clang-format .clang-tidy | tar -xf - -C $(BUILD)/$(RELEASE)
	if [ -f $(PAGE) ]; then mkdir $(BUILD)/$(RELEASE)/build && cp $(PAGE) $(BUILD)/$(RELEASE)/build; fi
	tar -czf $(BUILD)/$(RELEASE).tar.gz -C $(BUILD) $(RELEASE)
	rm -rf $(BUILD)/$(RELEASE)

deb: all | $(call wanted,web) ## a Debian package, in build/
	@$(DEPS) check dpkg-shlibdeps
	rm -rf $(BUILD)/deb
	$(MAKE) -s install DESTDIR=$(DEB_ROOT) PREFIX=/usr
	sh .make/debian $(DEB_ROOT) $(VERSION) '$(MAINTAINER)'
	dpkg-deb --root-owner-group --build $(DEB_ROOT) $(BUILD)
	rm -rf $(BUILD)/deb

check-packages: deb ## lintian on the Debian package, and mandoc on the man page
	@$(DEPS) check lintian mandoc
	lintian --allow-root --fail-on error,warning $(BUILD)/oddly_$(VERSION)_*.deb
	$(BUILD)/oddly help --man | mandoc -Tlint

# The libraries' headers are this machine's own, and nothing is linked.
macos: ## compile the source for macOS, with zig
	@mkdir -p $(BUILD)/macos/include
	@cd /usr/include && cp -R yaml.h utf8proc.h qrencode.h microhttpd.h readline $$(ls gmp.h */gmp.h 2>/dev/null | head -n 1) \
		$(abspath $(BUILD)/macos/include)
	@touch $(BUILD)/macos/libraries-found
	@$(MAKE) -s $(IN_PARALLEL) BUILD=$(BUILD)/macos CC='zig cc -target aarch64-macos' \
		CFLAGS='-O0 -Wno-enum-float-conversion' \
		CPPFLAGS='-isystem $(BUILD)/macos/include' $(SOURCES:%.c=$(BUILD)/macos/%.o)
