/* The parts of the HTML report. */
#ifndef PSI_REPORT_HTML_H
#define PSI_REPORT_HTML_H

#include "base/writer.h"
#include "report/view.h"

/* An element that holds `text`, escaped. `tag` may carry attributes: "p class=note". */
void psi_html_element(psi_writer *w, const char *tag, const char *text);
void psi_html_timeline(psi_writer *w, const psi_view *view);

#endif
