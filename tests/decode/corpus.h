/* Machine code to test on. */
#ifndef TESTS_DECODE_CORPUS_H
#define TESTS_DECODE_CORPUS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    EXIT_SKIPPED = 77
};

typedef void corpus_visitor(void *user, const uint8_t *code, size_t n);

/* Visits each piece of code in `source`, which is one of:
 * - `generated`: every opcode, with each prefix and length and seeded operands. A piece is 15
 * bytes, of which only the first instruction counts, and many are invalid;
 * - a shared library's name, such as `libc.so.6`: its executable segments;
 * - a file, each of whose lines starts with hex; relative to PORTSIM_REFERENCE_DATA, if that is
 * set. Returns false if there is no such source. */
bool corpus_visit(const char *source, corpus_visitor *visit, void *user);

/* Likewise, but one instruction at a time. Within code, a byte that starts none comes alone. */
bool corpus_visit_insns(const char *source, bool mode_32, corpus_visitor *visit, void *user);

bool corpus_is_generated(const char *source);
bool corpus_is_library(const char *source);

/* The length of the first instruction, or 0 if there is none. */
size_t corpus_insn_length(const uint8_t *code, size_t n, bool mode_32);

/* Reads pairs of hex digits until something else comes, and returns the number of bytes. */
size_t parse_hex(const char *text, uint8_t *out, size_t capacity);

void print_hex(const uint8_t *code, size_t n);

#endif
