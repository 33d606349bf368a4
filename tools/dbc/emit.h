/* The tables as C, for any target's byte order and pointer size. */
#ifndef DBC_EMIT_H
#define DBC_EMIT_H

#include <stdio.h>

#include "tables.h"

void dbc_emit(FILE *out, const dbc_tables *tables);

#endif
