/** The colours and pictures with which a board is painted. */
@NullMarked
package fivefold.session.looks;

import org.jspecify.annotations.NullMarked;
