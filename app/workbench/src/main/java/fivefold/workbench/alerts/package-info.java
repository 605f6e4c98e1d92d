/** Notices what endangers an open record, and says so above its board. */
@NullMarked
package fivefold.workbench.alerts;

import org.jspecify.annotations.NullMarked;
