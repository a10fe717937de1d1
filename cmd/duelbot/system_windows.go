package main

import "golang.org/x/sys/windows"

// sqliteTemporaryFolder is the variable by which SQLite finds the folder for its temporary files.
const sqliteTemporaryFolder = "TMP"

// keepToOwner takes away the rights that a draft has inherited from its folder, since Windows ignores its mode.
func keepToOwner(draft, _ string) error {
	owner, err := windows.GetCurrentProcessToken().GetTokenUser()
	if err != nil {
		return err
	}
	// This reads: inherit nothing, and allow all access to that one user.
	descriptor, err := windows.SecurityDescriptorFromString("D:P(A;;FA;;;" + owner.User.Sid.String() + ")")
	if err != nil {
		return err
	}
	rights, _, err := descriptor.DACL()
	if err != nil {
		return err
	}
	const replaceRights = windows.DACL_SECURITY_INFORMATION | windows.PROTECTED_DACL_SECURITY_INFORMATION
	return windows.SetNamedSecurityInfo(draft, windows.SE_FILE_OBJECT, replaceRights, nil, nil, rights, nil)
}
