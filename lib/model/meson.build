model_sources = files('cost.c', 'form.c', 'location.c')
core_sources += model_sources
