/* Machine code written as text: hex, and the listings of disassemblers. */
#ifndef PORTSIM_TEXT_H
#define PORTSIM_TEXT_H

#include "object.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    PS_TEXT_NONE = 0, /**< Not text. */
    PS_TEXT_UTF8 = 1, /**< Or another extension of ASCII. */
    PS_TEXT_UTF16LE = 2,
    PS_TEXT_UTF16BE = 3
};

/** The PS_TEXT_* encoding of a file that begins with these bytes, with or without a BOM. */
PS_API uint32_t ps_text_encoding(const void *bytes, size_t n);

/** Converts text to the plain form that the calls below read: UTF-8 with LF line ends, and with no
 *  BOM, no-break space or colour code. `out` needs room for n + n / 2 + 1 bytes; returns the
 *  length written. If more text follows, pass `used`: it receives the bytes taken, and the few that
 *  remain belong in front of the next piece. */
PS_API size_t ps_text_convert(uint32_t encoding, const void *bytes, size_t n, char *out,
                              size_t *used);

/** Reads hex as people type it: either case, `0x` or `\x`, spaces, commas, semicolons, quotes,
 *  brackets and comments. `out` needs room for n / 2 bytes, and `*count` receives their number,
 *  which may be 0. Fails with PS_E_PARSE at err->line and err->column. */
PS_API ps_status ps_hex_parse(const char *text, size_t n, uint8_t *out, size_t *count,
                              ps_error *err);

/** Reads the output of objdump, llvm-objdump or gdb that shows each instruction's bytes, with its
 *  function names and relocations. Keeps nothing of `text`; free the object with ps_object_free.
 *  Fails with PS_E_NOT_FOUND if the text is no listing, PS_E_PARSE at err->line (as when it shows
 *  no bytes), PS_E_UNSUPPORTED if it is not of x86 code, PS_E_LIMIT or PS_E_NOMEM. */
PS_API ps_status ps_listing_parse(const ps_allocator *allocator, const char *text, size_t n,
                                  ps_object **out, ps_error *err);

#ifdef __cplusplus
}
#endif

#endif
