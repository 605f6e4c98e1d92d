/** What goes on in a class, whichever way its pupils are connected. */
@NullMarked
package fivefold.lan.classroom;

import org.jspecify.annotations.NullMarked;
