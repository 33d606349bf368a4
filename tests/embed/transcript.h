/* Analyses and reports that are the same on every machine, in every build and on every thread. */
#ifndef TESTS_EMBED_TRANSCRIPT_H
#define TESTS_EMBED_TRANSCRIPT_H

#include "support/choices.h"

/* Analyses `block` with each engine in each mode, and writes each result in each format. */
ps_status transcribe(const ps_uarch *cpu, const ps_block *block, ps_result *result,
                     ps_write_fn write, void *user, ps_error *err);

/* Writes one result in each format. */
ps_status transcribe_result(const ps_result *result, ps_write_fn write, void *user, ps_error *err);

/* A ps_write_fn that folds the text into the uint64_t at `user`. */
int digest_text(void *user, const char *data, size_t n);

#endif
