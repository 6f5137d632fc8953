# Installing and packaging. The program finds share/oddly from its own folder, so an installed
# tree can be moved as a whole.
PREFIX ?= /usr/local
MAINTAINER ?= The oddly project

ROOT = $(DESTDIR)$(PREFIX)
RELEASE := oddly-$(VERSION)
DEB_ROOT := $(BUILD)/deb/debian/oddly

.PHONY: install uninstall dist deb

install: all ## install under PREFIX (/usr/local), inside DESTDIR if it is set
	install -d "$(ROOT)/bin" "$(ROOT)/share/oddly" "$(ROOT)/share/doc/oddly" \
		"$(ROOT)/share/man/man1" "$(ROOT)/share/bash-completion/completions"
	install -m 755 $(BUILD)/oddly "$(ROOT)/bin/oddly"
	cp -R lessons "$(ROOT)/share/oddly/"
	cp -R docs README.md "$(ROOT)/share/doc/oddly/"
	chmod -R u=rwX,go=rX "$(ROOT)/share/oddly" "$(ROOT)/share/doc/oddly"
	$(BUILD)/oddly help --man >"$(ROOT)/share/man/man1/oddly.1"
	chmod 644 "$(ROOT)/share/man/man1/oddly.1"
	install -m 644 src/terminal/oddly.bash "$(ROOT)/share/bash-completion/completions/oddly"

uninstall: ## remove what install put there; progress is kept
	rm -f "$(ROOT)/bin/oddly" "$(ROOT)/share/man/man1/oddly.1" \
		"$(ROOT)/share/bash-completion/completions/oddly"
	rm -rf "$(ROOT)/share/oddly" "$(ROOT)/share/doc/oddly"

dist: ## a source archive, in build/
	rm -rf $(BUILD)/$(RELEASE)
	mkdir -p $(BUILD)/$(RELEASE)
	cp -R src lessons tests docs Makefile README.md .make .ci .clang-format .clang-tidy \
		$(BUILD)/$(RELEASE)
	tar -czf $(BUILD)/$(RELEASE).tar.gz -C $(BUILD) $(RELEASE)
	rm -rf $(BUILD)/$(RELEASE)

# dpkg-shlibdeps wants a debian/control beside it, even an empty one.
deb: all ## a Debian package, in build/
	@$(DEPS) check dpkg-shlibdeps
	rm -rf $(BUILD)/deb
	$(MAKE) -s install DESTDIR=$(DEB_ROOT) PREFIX=/usr
	strip $(DEB_ROOT)/usr/bin/oddly
	gzip -9n $(DEB_ROOT)/usr/share/man/man1/oddly.1
	install -d $(DEB_ROOT)/DEBIAN
	touch $(BUILD)/deb/debian/control
	needs=$$(cd $(BUILD)/deb && dpkg-shlibdeps -O debian/oddly/usr/bin/oddly) && printf '%s\n' \
		'Package: oddly' 'Version: $(VERSION)' "Architecture: $$(dpkg --print-architecture)" \
		'Maintainer: $(MAINTAINER)' 'Section: education' 'Priority: optional' \
		"Depends: $${needs#*=}" 'Description: learn a first proof by playing number games' \
		' An interactive tutorial and proof checker for the terminal.' >$(DEB_ROOT)/DEBIAN/control
	dpkg-deb --root-owner-group --build $(DEB_ROOT) $(BUILD)
	rm -rf $(BUILD)/deb
