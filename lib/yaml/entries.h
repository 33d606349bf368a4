/* The `instructions` list. */
#ifndef PSI_YAML_ENTRIES_H
#define PSI_YAML_ENTRIES_H

#include "yaml/draft.h"

bool psi_read_entries(psi_draft *d, const psi_node *list);

#endif
