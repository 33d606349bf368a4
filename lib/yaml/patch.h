/* The figures that one entry, or one variant in it, states. */
#ifndef PSI_YAML_PATCH_H
#define PSI_YAML_PATCH_H

#include "yaml/draft.h"

typedef struct psi_patch {
    uint32_t keys; /* bit i: key i is stated */
    psi_figures figures;
} psi_patch;

/* values[i] is the value of key i of PSI_FIGURE_KEYS, or NULL. */
bool psi_read_patch(psi_draft *d, const psi_node *const *values, psi_patch *patch);

#endif
