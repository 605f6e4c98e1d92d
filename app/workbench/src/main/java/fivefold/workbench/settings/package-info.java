/** The user's choices, kept between runs. */
@NullMarked
package fivefold.workbench.settings;

import org.jspecify.annotations.NullMarked;
