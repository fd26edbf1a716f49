# What a site list may call the built-in profiles.
university: [вуз, университет, институт, академия]
college: [колледж, техникум, училище, спо]
school: [школа, лицей, гимназия, сош]
kindergarten: [детский сад, детсад, сад, доу]
