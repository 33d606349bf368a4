/* What each version of IACA blames, and the rows that it marks CP for that. */
#ifndef PSI_REPORT_IACA_BOTTLENECK_H
#define PSI_REPORT_IACA_BOTTLENECK_H

#include "base/writer.h"
#include "report/iaca/sheet.h"

/* With nothing set, it blames dependencies. */
typedef struct psi_iaca_blame {
    bool front_end, back_end;
    uint32_t ports, pipes; /* sets of ports; 2.x only */
} psi_iaca_blame;

psi_iaca_blame psi_iaca_find_blame(const psi_iaca_sheet *sheet);
void psi_iaca_put_blame(psi_writer *w, const psi_iaca_sheet *sheet, const psi_iaca_blame *blame);
bool psi_iaca_is_critical(const psi_iaca_sheet *sheet, const psi_iaca_blame *blame,
                          const psi_iaca_row *row);

#endif
