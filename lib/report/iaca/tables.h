/* The tables of a report, column for column. */
#ifndef PSI_REPORT_IACA_TABLES_H
#define PSI_REPORT_IACA_TABLES_H

#include "report/iaca/bottleneck.h"

void psi_iaca_put_totals(psi_writer *w, const psi_iaca_sheet *sheet);
void psi_iaca_put_listing(psi_writer *w, const psi_iaca_sheet *sheet, const psi_iaca_blame *blame);
void psi_iaca_put_latencies(psi_writer *w, const psi_iaca_sheet *sheet);

#endif
