/* What a form's name says about it. */
#ifndef DBC_FORM_NAME_H
#define DBC_FORM_NAME_H

#include "model/form.h"
#include "support.h"

/* Adds the explicit operands, with no access yet, and what else follows from the name. `operation`
 * must be set. */
void dbc_read_form_name(psi_reader *r, const psi_node *name, psi_semantics *s);

/* Describes a register such as `cl` or `xmm0`, access and end aside. False if there is none. */
bool dbc_fixed_register(const char *name, psi_operand_spec *spec);

#endif
