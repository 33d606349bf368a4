/* The table that opens a text report of several regions or CPUs. */
#ifndef TOOLS_PORTSIM_SUMMARY_H
#define TOOLS_PORTSIM_SUMMARY_H

#include "survey.h"

void summary_print_table(const survey *s, const options *opts);
/* How many were analysed and refused, and the reasons, commonest first. */
void summary_print_counts(const survey *s, bool on_stderr);

#endif
