core_sources += files('dot.c', 'escape.c', 'html.c', 'html_page.c', 'html_timeline.c', 'json.c',
  'report.c', 'text.c', 'text_table.c', 'text_timeline.c', 'timeline.c', 'view.c', 'words.c')
