/* Writes an instruction's measured figures in the format of docs/database.md. */
#ifndef MEASURE_OVERLAY_H
#define MEASURE_OVERLAY_H

#include <stdio.h>

#include "instruction.h"

/* Whether any figure can go in a database. An eliminated move's latency cannot. */
bool overlay_has_figures(const instruction_figures *figures);

/* A divide or a root, of which databases list the fast case. */
bool overlay_depends_on_data(const ps_uarch *cpu, const ps_form *form);

/* The overlay is for `cpu`, and keeps what it has that was not measured. */
void overlay_write(FILE *out, const ps_uarch *cpu, const instruction_figures *figures);

/* An operand as the database names it, in 16 bytes. False for one that it cannot name. */
bool overlay_operand_name(const ps_form *form, uint32_t operand, char name[16]);

#endif
