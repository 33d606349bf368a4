/* Hex digits, without the locale. */
#ifndef PSI_TEXT_DIGITS_H
#define PSI_TEXT_DIGITS_H

#include <stdint.h>

/* Negative if `c` is no digit. A table, since a branch on letter or number cannot be predicted. */
static inline int psi_hex_digit(char c)
{
    static const uint8_t plus_1[256] = {
        ['0'] = 1,  ['1'] = 2,  ['2'] = 3,  ['3'] = 4,  ['4'] = 5,  ['5'] = 6,
        ['6'] = 7,  ['7'] = 8,  ['8'] = 9,  ['9'] = 10, ['a'] = 11, ['b'] = 12,
        ['c'] = 13, ['d'] = 14, ['e'] = 15, ['f'] = 16, ['A'] = 11, ['B'] = 12,
        ['C'] = 13, ['D'] = 14, ['E'] = 15, ['F'] = 16};
    return plus_1[(uint8_t)c] - 1;
}

#endif
