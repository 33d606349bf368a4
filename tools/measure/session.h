/* What every measurement of one run shares. Each function that fails has already complained. */
#ifndef MEASURE_SESSION_H
#define MEASURE_SESSION_H

#include "options.h"
#include "subject.h"
#include "timing.h"

typedef struct session {
    const options *opts;
    cpu_list cpus;
    const ps_uarch *cpu;
    workbench bench;
    timing_setup setup;
    FILE *output; /* Of --output, or NULL. */
} session;

/* Close it whether or not it opens. */
bool session_open(session *run, const options *opts);

/* False if a file could not be written. */
bool session_close(session *run);

/* Opens a file for writing, unless that would destroy one of the run's inputs. */
FILE *session_create_file(const session *run, const char *path);
bool session_close_file(FILE *file, const char *path);

#endif
