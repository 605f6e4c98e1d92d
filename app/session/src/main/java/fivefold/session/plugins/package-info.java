/** The installed plug-ins, for the UI thread. */
@NullMarked
package fivefold.session.plugins;

import org.jspecify.annotations.NullMarked;
