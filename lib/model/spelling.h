/* The other ways in which people spell a form's name. */
#ifndef PSI_MODEL_SPELLING_H
#define PSI_MODEL_SPELLING_H

#include <stdbool.h>

#include "model/form.h"

/* Writes `name` as the database spells it: letter case, blanks, and synonyms such as jnz, sal and
 * imm8. Returns false if it had to be cut. */
bool psi_spell_form(const char *name, char *out, size_t size);

/* The encoding of a condition such as "ne" or "nz", or PSI_NO_CONDITION. */
uint32_t psi_condition_find(const char *name, size_t length);

#endif
