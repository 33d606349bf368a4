/* The sections that hold a core's parameters, as model/pipeline.h lists them. */
#ifndef PSI_YAML_PIPELINE_H
#define PSI_YAML_PIPELINE_H

#include "base/writer.h"
#include "yaml/draft.h"

enum {
    /* Room for the names of all sections, or of all keys in one. */
    PSI_PIPELINE_WORDS_SIZE = 1024,
    PSI_PIPELINE_MAX_WORDS = sizeof(psi_pipeline) / sizeof(uint32_t)
};

/* Writes each section's name once, after a space. */
void psi_put_section_names(psi_writer *w);
/* Reads the sections that `root` has. The rest stay as in the base, or take their defaults. */
bool psi_read_pipeline(psi_draft *d, const psi_node *root);

#endif
