/* Text output that ignores the locale, to a callback or into a string. */
#ifndef PSI_BASE_WRITER_H
#define PSI_BASE_WRITER_H

#include <stdarg.h>
#include <stdbool.h>

#include <portsim/base.h>

#include "base/compiler.h"

typedef struct psi_writer {
    ps_write_fn write; /* NULL when filling a string */
    void *user;
    char *buffer;
    size_t capacity, used;
    size_t total; /* bytes given so far, kept or not */
    bool failed;  /* the callback refused, and the rest is dropped */
} psi_writer;

psi_writer psi_writer_to_callback(ps_write_fn write, void *user, char *buffer, size_t capacity);
/* Cuts the text to fit, as snprintf does. */
psi_writer psi_writer_to_string(char *out, size_t size);
/* Flushes or terminates the text, and returns its full length. */
size_t psi_writer_finish(psi_writer *w);

void psi_put(psi_writer *w, const char *data, size_t n);
void psi_puts(psi_writer *w, const char *text);
void psi_putc(psi_writer *w, char c);
void psi_repeat(psi_writer *w, char c, size_t count);

/* printf's %c %s %d %u %x %f and %%, with the flags `-` and `0`, a width and a precision (either
 * may be `*`), and the sizes `ll` and `z`. %f rounds halves away from zero. */
void psi_print(psi_writer *w, const char *format, ...) PSI_PRINTF(2, 3);
void psi_vprint(psi_writer *w, const char *format, va_list args) PSI_PRINTF(2, 0);
/* psi_print into a string; returns the full length. */
size_t psi_format(char *out, size_t size, const char *format, ...) PSI_PRINTF(3, 4);

#endif
