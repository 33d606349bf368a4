/* Lists of names that are separated by single spaces. */
#ifndef PSI_BASE_WORDS_H
#define PSI_BASE_WORDS_H

#include <portsim/base.h>

/* The word after the first, or the end of the list. */
const char *psi_next_word(const char *words);
/* The length of the first word, as %.*s takes it. */
int psi_word_length(const char *words);
/* The position of `name`, ignoring letter case, or PS_NO_INDEX. */
uint32_t psi_word_index(const char *words, const char *name, size_t length);
/* The word that is most like `name`; for "did you mean". */
const char *psi_nearest_word(const char *words, const char *name, size_t length);

#endif
