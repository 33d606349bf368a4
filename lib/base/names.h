/* Comparing names without the locale. */
#ifndef PSI_BASE_NAMES_H
#define PSI_BASE_NAMES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static inline char psi_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

/* Ignores letter case. */
bool psi_same_name(const char *a, size_t a_length, const char *b, size_t b_length);

/* Edits that turn one name into the other, ignoring letter case; for "did you mean". Only the
 * first 64 characters of each are compared in full. */
uint32_t psi_name_distance(const char *a, size_t a_length, const char *b, size_t b_length);

#endif
