/* Takes system calls away from this process, for good. */
#ifndef MEASURE_CONFINE_H
#define MEASURE_CONFINE_H

#include <stdbool.h>

/* After this, any system call from timed code raises SIGSYS. The rest of the process may only exit,
 * return from a signal, map a scratch page and read `counter`. False with errno set on failure. */
bool confine_process(int counter);

#endif
