/** Opening and saving records, and remembering which were open. */
@NullMarked
package fivefold.workbench.files;

import org.jspecify.annotations.NullMarked;
