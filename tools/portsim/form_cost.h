/* Printing what one form costs on one CPU. */
#ifndef TOOLS_PORTSIM_FORM_COST_H
#define TOOLS_PORTSIM_FORM_COST_H

#include <portsim/form.h>

typedef struct form_cost {
    const ps_uarch *cpu;
    const ps_form *form;
    ps_cost cost;
} form_cost;

void form_cost_print_page(const form_cost *c);
void form_cost_print_json(const form_cost *c);
/* A table's heading, and one of its rows. */
void form_cost_print_heading(size_t form_width, size_t cpu_width);
void form_cost_print_row(const form_cost *c, size_t form_width, size_t cpu_width);

#endif
