/** The learned evaluation: a small network whose first layer follows the stones as they come and go. */
@NullMarked
package fivefold.engine.builtin.network;

import org.jspecify.annotations.NullMarked;
