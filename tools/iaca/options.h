/* IACA's command line. */
#ifndef TOOLS_IACA_OPTIONS_H
#define TOOLS_IACA_OPTIONS_H

#include <stdbool.h>

#include <portsim/report.h>

typedef struct iaca_options {
    const char *version; /* "2.1" to "3.0" */
    uint32_t format;     /* PS_FORMAT_IACA_* */
    uint32_t mode;       /* PS_MODE_* */
    const char *arch;    /* NULL for the version's default */
    const char *model;   /* "hardware" or an overlay; NULL for the version's own, if it has one */
    const char *path;    /* NULL for standard input */
    const char *output, *graph, *trace;
    uint32_t trace_cycles;
    uint64_t mark; /* from 1; 0 for every region */
    bool is_32_bit, is_reduced;
} iaca_options;

enum {
    IACA_GO_ON = -1
};

/* Returns IACA_GO_ON, or an exit status once it has complained or printed what was asked for. */
int iaca_read_options(char **argv, iaca_options *opts);

#endif
