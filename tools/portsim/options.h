/* The command line of portsim. */
#ifndef TOOLS_PORTSIM_OPTIONS_H
#define TOOLS_PORTSIM_OPTIONS_H

#include <portsim/report.h>

#include "common/cpus.h"
#include "input/input.h"

typedef enum action {
    ACTION_ANALYZE,
    ACTION_COMPARE,
    ACTION_EXPLAIN,
    ACTION_LIST_CPUS,
    ACTION_HELP,
    ACTION_VERSION
} action;

typedef enum source_kind {
    SOURCE_OPERAND,
    SOURCE_HEX,
    SOURCE_RAW,
    SOURCE_BATCH
} source_kind;

/* Some code that the command line names. */
typedef struct source {
    source_kind kind;
    const char *value;
} source;

typedef enum detail {
    DETAIL_AUTO,
    DETAIL_BRIEF,
    DETAIL_FULL
} detail;

enum {
    SOURCE_LIMIT = 16
};

typedef struct options {
    action action;
    source sources[SOURCE_LIMIT]; /* for ACTION_ANALYZE, exactly one */
    size_t source_count;
    cpu_request cpus;
    input_opts selection; /* all but the kind, path and text */
    ps_analyze_opts analysis;
    uint32_t format, jobs;
    detail detail;
    bool color, timeline;
    bool has_max_cycles;
    double max_cycles;
} options;

/* Complains if it fails. */
bool options_read(char **argv, options *opts);

/* Opens the regions that `opts` selects in `from`, and shows the input's notes. If `inline_code`,
 * an operand that is no file is itself hex or assembly. Complains and gives NULL if it fails. */
input *options_open_input(const options *opts, const source *from, bool inline_code);

/* Whether --max-cycles forbids this figure, as reports round it. */
bool options_forbid(const options *opts, double cycles);

#endif
