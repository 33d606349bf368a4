/* Parsing text, and looking inside the model. */
#ifndef TESTS_YAML_MODELS_H
#define TESTS_YAML_MODELS_H

#include <portsim/portsim.h>

#include "model/uarch.h"
#include "support/suite.h"

/* A whole core on four lines. */
#define SMALL_CORE                                                                                 \
    "format: 1\n"                                                                                  \
    "extensions: [base]\n"                                                                         \
    "ports: [p0, p1, p2, p3, fp0, fp1]\n"                                                          \
    "units: [{name: divider, kind: divider, port: p0}]\n"

/* NULL if the file is refused. */
ps_uarch *try_file_over(const ps_uarch *base, const char *path, ps_error *err);

/* Each fails the test rather than return NULL. */
ps_uarch *parse_over(const ps_uarch *base, const char *yaml);
ps_uarch *parse_file_over(const ps_uarch *base, const char *path);
const psi_timing *timing_of(const ps_uarch *cpu, const char *form);

/* Compares all but the texts. */
void assert_same_figures(const ps_uarch *a, const ps_uarch *b);

#endif
