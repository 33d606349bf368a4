/* Readable forms of C++ names. */
#ifndef TOOLS_INPUT_DEMANGLE_H
#define TOOLS_INPUT_DEMANGLE_H

#include <stdbool.h>
#include <stddef.h>

/* All zeros is ready for use. */
typedef struct input_demangler {
    char *(*runtime)(const char *name, char *buffer, size_t *length, int *status);
    bool searched;
    char *last;
} input_demangler;

/* For ps_find_opts; `demangler` is an input_demangler. GCC's and Clang's names need a C++ runtime
 * on this system. Of MSVC's, plain qualified names are read, without their parameters. */
const char *input_demangle(void *demangler, const char *name);

void input_demangler_free(input_demangler *demangler);

#endif
