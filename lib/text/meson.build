core_sources += files('encoding.c', 'hex.c', 'listing.c', 'listing_line.c')
