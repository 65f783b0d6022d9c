// Some libraries' types, such as papaparse's, refer to Node's. Through `typeRoots` they get this empty file instead.
export {};
