"""States and provinces as they follow a town's name, with every clock that they have."""

# Lines as in NICKNAMES. Each state's main zone comes before its others.
STATES = """
America/New_York: ct, connecticut, de, delaware, dc, fl, florida, ga, georgia, in, indiana, ky
America/New_York: kentucky, me, maine, md, maryland, ma, massachusetts, mi, michigan, nh
America/New_York: new hampshire, nj, new jersey, ny, new york, nc, north carolina, oh, ohio, pa
America/New_York: pennsylvania, ri, rhode island, sc, south carolina, vt, vermont, va, virginia
America/New_York: wv, west virginia
America/Chicago: al, alabama, ar, arkansas, il, illinois, ia, iowa, ks, kansas, la, louisiana, mn
America/Chicago: minnesota, ms, mississippi, mo, missouri, ne, nebraska, nd, north dakota, ok
America/Chicago: oklahoma, sd, south dakota, tn, tennessee, tx, texas, wi, wisconsin
America/Chicago: fl, florida, in, indiana, ky, kentucky, mi, michigan
America/New_York: tn, tennessee, al, alabama
America/Phoenix: az, arizona
America/Denver: co, colorado, id, idaho, mt, montana, nm, new mexico, ut, utah, wy, wyoming
America/Los_Angeles: ca, california, nv, nevada, or, oregon, wa, washington, id, idaho
America/Denver: az, arizona, ks, kansas, ne, nebraska, nd, north dakota, sd, south dakota, tx
America/Denver: texas, or, oregon, nv, nevada
America/Anchorage: ak, alaska
Pacific/Honolulu: hi, hawaii
America/Toronto: on, ontario, qc, quebec
America/Winnipeg: mb, manitoba, on, ontario
America/Regina: sk, saskatchewan
America/Vancouver: bc, british columbia
America/Edmonton: ab, alberta, bc, british columbia, sk, saskatchewan, nt
America/Dawson_Creek: bc, british columbia
America/St_Johns: nl, newfoundland
America/Halifax: ns, nova scotia, nb, new brunswick, pe, pei, prince edward island, nl
America/Whitehorse: yt, yukon
Australia/Sydney: nsw, new south wales, act
Australia/Melbourne: vic, victoria
Australia/Brisbane: qld, queensland
Australia/Adelaide: sa, south australia, nsw, new south wales
Australia/Perth: wa, western australia
Australia/Darwin: nt, northern territory
Australia/Hobart: tas, tasmania
"""
