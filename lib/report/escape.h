/* Writing text from outside the library so that it stays text. The output is always UTF-8. */
#ifndef PSI_REPORT_ESCAPE_H
#define PSI_REPORT_ESCAPE_H

#include "base/writer.h"

/* Control characters, those that reorder text, and bytes that are not UTF-8 become \xNN. */
void psi_put_plain(psi_writer *w, const char *text);
/* The same, for an element's content or a quoted attribute. */
void psi_put_html(psi_writer *w, const char *text);
/* The same, for the inside of a quoted label. */
void psi_put_dot(psi_writer *w, const char *text);
/* A whole JSON string, or null for NULL. Bytes that are not UTF-8 become U+FFFD. */
void psi_put_json(psi_writer *w, const char *text);

#endif
