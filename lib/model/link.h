/* Links inside the tables. They are byte offsets from the field itself, so that the built-in
 * tables need no relocation and stay in read-only memory. */
#ifndef PSI_MODEL_LINK_H
#define PSI_MODEL_LINK_H

#include <stdint.h>

typedef int32_t psi_link; /* 0 is none */

/* `link` must be the field in its table, never a copy. */
static inline const void *psi_follow(const psi_link *link)
{
    return (const char *)link + *link;
}

static inline void psi_set_link(psi_link *link, const void *target)
{
    *link = (psi_link)((const char *)target - (const char *)link);
}

#endif
