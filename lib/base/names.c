#include "base/names.h"

#include "base/compiler.h"

enum {
    COMPARED = 64
};

bool psi_same_name(const char *a, size_t a_length, const char *b, size_t b_length)
{
    if (a_length != b_length)
        return false;
    for (size_t i = 0; i < a_length; i++)
        if (psi_lower(a[i]) != psi_lower(b[i]))
            return false;
    return true;
}

uint32_t psi_name_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    uint32_t rows = (uint32_t)PSI_MIN(a_length, COMPARED);
    uint32_t columns = (uint32_t)PSI_MIN(b_length, COMPARED);
    uint32_t row[COMPARED + 1];
    for (uint32_t j = 0; j <= COMPARED; j++)
        row[j] = j;
    for (uint32_t i = 0; i < rows; i++) {
        uint32_t diagonal = row[0]++;
        for (uint32_t j = 0; j < columns; j++) {
            uint32_t replaced = diagonal + (psi_lower(a[i]) != psi_lower(b[j]));
            uint32_t shifted = PSI_MIN(row[j], row[j + 1]) + 1;
            diagonal = row[j + 1];
            row[j + 1] = PSI_MIN(replaced, shifted);
        }
    }
    return row[columns] + (a_length > COMPARED || b_length > COMPARED);
}
